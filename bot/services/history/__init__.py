"""The NYT's past answers, where they come from, and the `daily` answer set made of them."""
