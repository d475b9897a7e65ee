"""Who a browser or a token stands for."""
