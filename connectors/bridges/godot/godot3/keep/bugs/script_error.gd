extends "res://keep/key.gd"
# Picking up a key triggers a callback that calls a missing node.


func use(hero: Spatial) -> String:
	call_deferred("_chime")
	return .use(hero)


func _chime() -> void:
	get_node_or_null("Chime").play()
