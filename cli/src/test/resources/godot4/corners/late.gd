extends Node2D
# The player comes only with a click, and a wall stands between it and the flag.


func _ready() -> void:
	var join: Button = Button.new()
	join.text = "Join"
	join.pressed.connect(func() -> void: add_child(Player.new()))
	add_child(join)
	var wall: StaticBody2D = StaticBody2D.new()
	wall.position = Vector2(200, 100)
	wall.add_child(Player.square(Vector2(20, 160)))
	add_child(wall)
	var flag: Marker2D = Marker2D.new()
	flag.name = "Flag"
	flag.position = Vector2(300, 100)
	add_child(flag)
