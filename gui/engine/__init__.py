"""Running a lesson on a table. It knows no particular lesson."""
