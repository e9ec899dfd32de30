sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
      - check: {entity: ${door}, that: it.isOpen}
