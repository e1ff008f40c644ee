# The last resort in any scenario, so each thought must suit anybody, anywhere.

- quality: hit
  silent: true
  wary: [They didn't rush to fill it., "Saying nothing, and still here."]

- quality: hit
  skills: [apology]
  wary: [They noticed. Most people don't go back for it., "That sounded meant. All right, one more try."]
  withdrawn: [That sounded meant. It still stings.]

- quality: hit
  wary:
    - That was easier to hear than I expected.
    - They might really be listening.
    - No catch in that, as far as I can see.
    - I was braced for something else.
    - Maybe I could say a little more.
  warm:
    - They heard that the way I meant it.
    - I haven't had to explain myself once.
    - It's a relief, not having to be careful.
    - I'm glad somebody knows.
    - I don't want this to stop just yet.
  withdrawn: [That was kinder. I'm not ready to believe it., "Better. Late, but better."]

- quality: neutral
  silent: true
  wary: [I can't tell what that quiet means., "Are they waiting for me to say something?"]
  withdrawn: [Nothing. Fine.]

- quality: neutral
  skills: [goodbye]
  wary: [So that's that.]
  warm: ["Already? I'd have gone on."]
  withdrawn: [Good.]

- quality: neutral
  skills: [steering, off_task, not_english]
  wary: [I don't think that was meant for me., I have no idea what to do with that.]

- quality: neutral
  wary:
    - That's easy enough, and it doesn't get near anything.
    - We could go on like this, and they'd never know a thing.
    - No harm in that. Not much else in it either.
    - Polite. I can do polite.
    - I'll keep the rest to myself for now.
  withdrawn: [As if nothing had happened., I've stopped expecting anything.]

- quality: miss
  wary:
    - That stung. I should have kept quiet.
    - So much for that. They don't get it.
    - This is why I don't tell people.
    - I won't give them anything else to work with.
  withdrawn: [Again. I want this to be over., That's enough. I'm done.]

- quality: unscored
  wary: [I can't tell how they meant that., That could go either way. I'll wait for the next one.]
