"""The guided first game. docs/lessons.md tells how to add a lesson."""
