sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: copied from a web page
    goal: succeed
