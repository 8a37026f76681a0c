"""What the lessons on support vector machines share."""
