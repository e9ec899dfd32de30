using UnityEngine;

namespace Iv4xr.Scenes
{
/// <summary>Saves the game's own frame settings while a runner is connected.</summary>
internal sealed class Pace
{
    private const int HeadlessFrameRate = 60;

    private readonly float capture = Time.captureDeltaTime;
    private readonly int frameRate = Application.targetFrameRate;
    private readonly int vSync = QualitySettings.vSyncCount;

    /// <param name="frameSeconds">The game time of each frame, or 0 for real time.</param>
    public static Pace Impose(float frameSeconds)
    {
        var own = new Pace();
        if (frameSeconds > 0)
        {
            Time.captureDeltaTime = frameSeconds;
            Application.targetFrameRate = -1;
            QualitySettings.vSyncCount = 0;
        }
        else if (Application.isBatchMode && own.frameRate <= 0)
        {
            // With no screen to wait for, frames get so short that a CharacterController ignores their moves.
            Application.targetFrameRate = HeadlessFrameRate;
            QualitySettings.vSyncCount = 0;
        }
        return own;
    }

    public void Restore()
    {
        Time.captureDeltaTime = capture;
        Application.targetFrameRate = frameRate;
        QualitySettings.vSyncCount = vSync;
    }
}
}
