sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: strangers
    agents:
      stranger: {goal: {send: {to: sgae, message: hi}}}
      sage: {role: oracle, mock: true, goal: {send: {role: orcale, message: hi}}}
  - name: only mocks
    agents:
      sage: {mock: true, goal: succeed}
  - name: both
    goal: succeed
    agents:
      sage: {mock: on, goal: succeed}
  - name: neither
  - {name: no reason, skip: true, goal: succeed}
