extends CanvasLayer


func _process(_delta: float) -> void:
	%Score.text = "%s has %d coins" % [Game.player_name, Game.coins]


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("pause") and not %GameOver.visible:
		_set_paused(not get_tree().paused)


func _set_paused(is_paused: bool) -> void:
	get_tree().paused = is_paused
	%Pause.visible = is_paused


func _on_player_died() -> void:
	%GameOver.show()


func _on_restart_pressed() -> void:
	Game.start()


func _on_quit_pressed() -> void:
	get_tree().quit()
