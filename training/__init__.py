"""Trains the network that finds stones in pictures. Nothing here ships."""
