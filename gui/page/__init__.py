"""What one step shows, as plain values that need no Qt."""
