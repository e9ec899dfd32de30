extends CanvasLayer

@export var knight: CharacterBody3D


func _process(_delta: float) -> void:
	%Score.text = "%s has %d coins" % [Profile.player_name, knight.coins]
	%Retry.visible = knight.health <= 0


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("pause") and knight.health > 0:
		_set_paused(not get_tree().paused)


func _set_paused(is_paused: bool) -> void:
	get_tree().paused = is_paused
	%Pause.visible = is_paused


func _on_retry_pressed() -> void:
	get_tree().reload_current_scene()


func _on_quit_pressed() -> void:
	get_tree().quit()
