extends "res://addons/iv4xr/game.gd"
# Refines the Courtyard sample, with the add-on injected or installed.


func _init() -> void:
	speed = 5.0
	sight = 30.0
	keys = {"left": "move_left", "right": "move_right", "up": "move_forward", "down": "move_back"}
	keys["jump"] = "jump"
	navigation = "cells" if "--cells" in OS.get_cmdline_args() else "mesh"


func reset(_seed: int, _options: Dictionary) -> String:
	return "res://courtyard.tscn"


func prepare(scene: Node, _options: Dictionary) -> void:
	scene.get_node("Knight").add_to_group("iv4xr_agent")
	scene.get_node("Lava").add_to_group("iv4xr_hazard")
	scene.get_node("Coin1").add_to_group("iv4xr_usable")
	scene.get_node("Coin3").add_to_group("iv4xr_entity")


func use(agent: Node3D, _entity: Node3D) -> Dictionary:
	agent.health = 50
	return done()


func properties_of(node: Node3D) -> Dictionary:
	return super(node).merged({"refined": true})
