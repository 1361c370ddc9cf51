//! One session: its turns, the growth of its context, and what made it expensive.
