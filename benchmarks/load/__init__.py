"""The real `wordler serve` under load from the stand-in Telegram, with flood limits off."""
