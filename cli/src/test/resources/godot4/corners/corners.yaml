sut:
  connector: godot
tests:
  - name: input arrives as a player's does
    goal:
      - assert: world.Session.first_scene == 'Devices'
      - press: leap
      - assert: world.physics_presses == 1 && world.frame_presses == 1
      - press: block
      - press: zap
      - press: unbound
      - assert: world.events == ['leap', 'block', 'zap', 'unbound']
      - hold: {controls: [key_g], for: 200ms}
      - assert: world.frames_of_g == 12 && !world.is_picked
      - click: {type: Area2D}
      - assert: world.clicked_at == [200, 150] && world.is_picked
      - assert: world.errorsLogged == 0

  - name: widgets are those that a player can see, and clicks reach them
    sut: {with: {scene: menus.tscn}}
    goal:
      - assert: shows('Guten Tag') && shows('Bold words') && !shows('Faded') && !shows('Outside')
      - check: {entity: Under, that: it.covered}
      - click: Row 25
      - click: Inset
      - click: Size 0
      - click: Size 35
      - click: Ask
      - check: {entity: Inset, that: "it.covered && shows('Are you sure?')"}
      - click: "Yes"
      - assert: world.pressed == ['Row 25', 'Inset', 'Size 35', 'Ask', 'Yes']

  - name: neither blinking nor a change of level is a death, but a respawn and a reload are
    sut: {with: {scene: shell.tscn}}
    goal:
      - assert: world.phase == 'menu'
      - press: key_1
      - go-to: [150, 100]
      - press: key_b
      - wait: {cycles: 15}
      - press: key_2
      - go-to: [100, 150]
      - assert: world.scene == 'res://marsh.tscn'
      - hold: {controls: [key_k], until: "!agent.alive"}
      - go-to: [100, 150]
      - hold: {controls: [key_l], until: "!agent.alive"}
      - go-to: [150, 100]

  - name: spawned nodes are numbered, and learn when they leave the screen
    sut: {with: {scene: meadow.tscn}}
    goal:
      - observe: Bat
      - observe: Bat#3
      - wait: {until: "!seen('Bat')"}
      - observe: Bat#5

  - name: a player that joins late walks on cells
    sut: {with: {scene: late.tscn, navigation: cells}}
    goal:
      - click: Join
      - approach: Flag
      - assert: agent.position.x > 260

  - name: a player that has its input and its camera from elsewhere is found, and so is a level in a viewport
    sut: {with: {scene: arcade.tscn}}
    goal:
      - assert: world.phase == 'playing' && agent.position.x == 0
      - assert: world.scene == 'res://table.tscn'
