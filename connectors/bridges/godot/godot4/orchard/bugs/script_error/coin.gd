extends "res://coin.gd"
# Taking a coin plays a sound that is not there.

var _sound: AudioStreamPlayer


func _on_body_entered(body: Node2D) -> void:
	super(body)
	_sound.play()
