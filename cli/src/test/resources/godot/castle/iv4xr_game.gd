extends "res://addons/iv4xr/game.gd"


func _init() -> void:
	keys.jump = "ui_select"
	climb = 2
	agent_ids = ["Hero"]
	actions = [{"name": "start"}]
	options = [
		{"name": "scene", "type": "text", "default": "hall"},
		{"name": "top", "type": "number", "default": 2},
		{"name": "edge", "type": "number", "default": 3.5},
		{"name": "ramp", "type": "boolean", "default": false},
	]


func reset(_seed: int, chosen: Dictionary) -> String:
	return "res://%s.tscn" % chosen.scene


func prepare(scene: Node, chosen: Dictionary) -> void:
	scene.top = chosen.top
	scene.edge = chosen.edge
	scene.has_ramp = chosen.ramp


func use(_agent: Spatial, entity: Spatial) -> Dictionary:
	get_tree().current_scene.use(entity.name)
	return done()


func act(_agent: Spatial, _action: String, _arguments: Dictionary) -> Dictionary:
	get_tree().change_scene("res://hall.tscn")
	return done()
