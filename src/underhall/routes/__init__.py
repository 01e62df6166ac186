"""What a page can ask for, and how it is answered. The server and the browser edition share it."""
