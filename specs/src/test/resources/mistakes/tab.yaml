sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
	- explore
