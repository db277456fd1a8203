"""The menu: doors on the jetty, and the pond at play behind them."""
