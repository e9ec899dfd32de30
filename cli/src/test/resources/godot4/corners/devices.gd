extends Node2D
# Notes each way in which input arrives.

var events: Array[String] = []
var physics_presses: int = 0
var frame_presses: int = 0
var frames_of_g: int = 0
var clicked_at: Vector2
var is_picked: bool = false


func _ready() -> void:
	add_child(Player.new())
	var camera: Camera2D = Camera2D.new()
	camera.zoom = Vector2(2, 2)
	camera.position = Vector2(130, 90)
	add_child(camera)
	var bell: Area2D = Area2D.new()
	bell.name = "Bell"
	bell.position = Vector2(200, 150)
	bell.add_child(Player.square())
	bell.input_event.connect(_on_bell_input)
	add_child(bell)


func _physics_process(_delta: float) -> void:
	physics_presses += int(Input.is_action_just_pressed("leap"))


func _process(_delta: float) -> void:
	frame_presses += int(Input.is_action_just_pressed("leap"))
	frames_of_g += int(Input.is_key_pressed(KEY_G))


func _unhandled_input(event: InputEvent) -> void:
	for action: String in ["leap", "move_up", "block", "zap", "unbound"]:
		if event.is_action_pressed(action):
			events.append(action)
	if event is InputEventMouseButton:
		clicked_at = get_global_mouse_position().round()


func _on_bell_input(_viewport: Node, event: InputEvent, _shape: int) -> void:
	is_picked = is_picked or event is InputEventMouseButton
