"""The axes that a question is asked along (products, stores and days), and the cells that they make."""
