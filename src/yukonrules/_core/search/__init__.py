"""What the searches share, and the searches behind hints, playouts, autoplay and is_stuck."""
