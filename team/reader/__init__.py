"""The embedded reader, which turns a message into a plan of tool calls without a language model."""
