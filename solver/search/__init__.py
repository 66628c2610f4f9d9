"""The methods that find routes or prove that there are none, and the portfolio that runs them."""
