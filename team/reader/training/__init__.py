"""What the tagger learns from, and how. Only `network` needs PyTorch."""
