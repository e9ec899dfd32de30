extends Node2D
# Spawns a bat twice a second. Each flies off the screen, and is freed there.

var _frames: int = 0


func _ready() -> void:
	randomize()
	add_child(Player.new())


func _physics_process(_delta: float) -> void:
	_frames += 1
	if _frames % 30 == 0:
		Session.draws.append(randi() % 1000)
		add_child(preload("res://bat.tscn").instantiate())
