"""What runs the pages: the server, the middleware, and the limits on work."""
