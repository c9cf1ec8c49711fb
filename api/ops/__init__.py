"""What an operator watches: health, metrics and logs."""
