"""The web front end: forms and links in, pages and JSON out. It keeps no state."""
