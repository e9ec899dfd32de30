Name: wrong case
sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - “name”: curly quotes
    goal:
      - Interact: b
      - interact: “b”
