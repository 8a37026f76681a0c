"""What a press of the mouse in a figure goes on to do until it is released."""
