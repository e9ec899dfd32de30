# Plays the VR room for a night (eight hours) of game time: carries the key away, drops it, and leaves and enters VR. Then it solves the room.
# Run `npm ci` in samples/vr-room first.
params: {seconds: 28800}
sut: {connector: browser, with: {serve: ../../samples/vr-room}}
tests:
  - name: a night in the VR room
    budget: 1000000
    timeout: 2h
    goal:
      - while:
          that: world.time < params.seconds
          do:
            - grab: key
            - go-to: [-2, 2]
            - place: {at: [-2, 1, 1.5]}
            - disturb: re-enter
            - go-to: [0, -2]
            - wait: {cycles: 30}
      - grab: key
      - place: {at: lock}
      - interact: power-button
      - interact: exit-button
      - go-to: [0, -8]
      - check: {entity: exit, that: it.reached}
