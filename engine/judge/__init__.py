"""The local judge: a fine-tuned encoder that reads a message with the line before it."""
