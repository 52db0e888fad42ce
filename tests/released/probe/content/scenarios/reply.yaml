title: A reply
summary: One exercise.
tags: [rules]
from: f5
steps:
  - ask: Turn e5 back.
    accept: {flips: [e5]}
    play: f6
    say: It is white again.
