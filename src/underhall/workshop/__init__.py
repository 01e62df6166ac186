"""Making quests: checking, importing, generating and printing them."""
