state-model: 1
sut: {connector: lab-sim, with: {level: ../inferred/closet.csv}}
variables: {open: false, coins: 0}
states: [hall, closet, hall]
start: hal
transitions:
  - name: press
    from: hall
    set: {opne: "!vars.open", coins: vars.coin + 1}
    goal: {interakt: button1}
    checks: {entity: door1, that: it.isOpen = true}
  - name: press
    from: [hall, celler]
    when: entity('door1').isOpen
    goal: succeed
  - from: hall
    too: closet
    when: vars.coins + 1 > 0 and vars.open
  - from: closet
    goal: {set: {coins: vars.coins + 2}}
properties:
  - never: state == 'closset'
  - reachabel: vars.open
  - within: {cycles: 5000, that: vars.open}
