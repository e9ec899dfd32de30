extends "res://keep/ground.gd"
# The tile before the brass door looks solid, even to probes, but the hero falls through it.


func _ready() -> void:
	if name == "ground-6-5":
		get_node("../hero").add_collision_exception_with(self)
