"""Looking back at a finished game: the offer, and each game's reasons in pictures and words."""
