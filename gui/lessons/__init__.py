"""The lessons: each turns an algorithm's steps into pages. Nothing here needs Qt."""
