"""What the trainee is told: principles, the review of a session, and crisis resources."""
