extends "res://hud.gd"
# The pause menu shows, but the game goes on.


func _set_paused(is_paused: bool) -> void:
	%Pause.visible = is_paused
