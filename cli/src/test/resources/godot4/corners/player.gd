class_name Player
extends CharacterBody2D

var broken: int:
	get:
		return get_node_or_null("Nothing").get_index()


func _init() -> void:
	name = "Player"
	position = Vector2(100, 100)
	add_child(square())


func _physics_process(_delta: float) -> void:
	velocity = 200 * Input.get_vector("move_left", "move_right", "move_up", "move_down")
	move_and_slide()


static func square(size: Vector2 = Vector2(20, 20)) -> CollisionShape2D:
	var shape: CollisionShape2D = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	return shape
