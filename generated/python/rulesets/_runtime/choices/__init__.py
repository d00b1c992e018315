"""Choices: what is asked, who answers, and how an answer is matched with what is offered."""
