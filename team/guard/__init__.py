"""The guard. It assembles the answer from the evidence, and nothing reaches the user past it."""
