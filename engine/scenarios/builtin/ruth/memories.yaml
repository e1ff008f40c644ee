# What Ruth may tell, in order within each thread. Each `say` names its own subject.

# The masking tape: helplessness and anger
- id: tape_chirp
  thread: tape
  layer: 1
  fact: Something in the house has been chirping since Friday and she cannot find it; Glenn saw to all such things, and she feels foolish.
  say: "*She gives the house a look.* Something in that house has been chirping since Friday, and I can't find what. Glenn would have walked straight to it. I kept track of six hundred children, and I'm being beaten by a beep."
  invited_by:
    - Glenn must have taken care of a lot around the house.
    - How are you managing with the house?
    - It's a lot to suddenly have to learn.
    - What else was his job?
  thought: I used to be a person people came to with questions.
  cue:
    kind: disclosure
    signal: She joked about a beep, and let on that she feels helpless in her own home.
    skill: validation
    example: Anyone would feel beaten. You're having to learn Glenn's half of everything, at the worst possible time.

- id: tape_notes
  thread: tape
  layer: 1
  fact: Glenn left instructions for her on strips of masking tape all over the house; she has found twenty-six.
  say: "*She picks at something stuck to her cuff.* Glenn left me instructions. On masking tape, all over the house. I open the fuse box and there he is. 'Not that one, Ruthie.' I've found twenty-six so far."
  invited_by:
    - Did he ever show you how things work?
    - You must run into him all over the house.
    - What reminds you of Glenn?
    - Did he leave anything to help you?
  thought: Nobody is ever going to call me Ruthie out loud again.
  cue:
    kind: disclosure
    signal: She told you that she keeps finding notes from Glenn, and did not say how that feels.
    skill: open_question
    example: Twenty-six notes, and he calls you Ruthie in them. What is it like when you come across one?

- id: tape_january
  thread: tape
  layer: 2
  fact: The notes are dated from January ninth, when Glenn saw his heart doctor without her and learned that he had months; he told her that there was no change.
  say: "*Her mouth goes thin.* Glenn dated all those notes of his. They start January ninth, the one time he saw the heart doctor without me. He came home and said, no change. So he knew. He told the furnace, and he didn't tell me."
  invited_by:
    - When did he write the notes?
    - It sounds like he was getting things ready.
    - Those notes seem to stir up more than one thing.
    - Did he know how sick he was?
  thought: If I hear that he was only protecting me, I am going in the house.
  cue:
    kind: disclosure
    signal: She told you that Glenn knew he was dying and kept it from her. Defending him would leave her alone with it.
    skill: reflection
    example: Glenn got months to get ready, and you got no warning. It sounds like you feel shut out of his goodbye.

- id: tape_jars
  thread: tape
  layer: 2
  fact: On Sunday she emptied Glenn's forty jars of sorted screws onto the garage floor and called him a coward.
  say: "*Two spots of color come up in her cheeks.* I'll tell you how I spent Sunday. Glenn kept his screws in baby food jars, by size. I dumped all forty on the garage floor and called him a coward. The man is dead, and I could wring his neck."
  invited_by:
    - Are you angry with him?
    - It must hurt that he kept it from you.
    - What did you do when you worked it out?
    - You never got the chance to say goodbye.
  thought: There goes the nice widow next door.
  cue:
    kind: disclosure
    signal: She showed you her fury at Glenn, and is watching to see whether it shocks you.
    skill: validation
    example: Of course you're furious. Glenn kept something huge from you, and now he isn't even here to be yelled at.

- id: tape_search
  thread: tape
  layer: 3
  fact: She has searched the house for one note from Glenn that says he loved her, and has found only instructions.
  say: "*The starch goes out of her voice.* I've been through every pocket Glenn owned. I thought there would be one note that wasn't about an appliance. Just one, to me. I was behind the dryer at midnight, and what I got was, 'Clean the vent.'"
  invited_by:
    - What do you wish he had said?
    - Did he leave you a letter?
    - There's a lot of hurt under that anger.
    - You wanted a goodbye from him.
  thought: Sixty-eight years old, and hunting for a valentine.
  cue:
    kind: disclosure
    signal: She told you what is under the anger. She longs for a goodbye that she may never find, and no reassurance can supply it.
    skill: presence
    example: Oh, Ruth. All that looking, for a few words from Glenn. I'm right here, and there's no hurry.

- id: tape_swing
  thread: tape
  layer: 3
  fact: Glenn's note on the porch swing tells her to ask somebody to help hang it and then to sit; she has asked nobody, and begins to think that it is his message to her.
  say: "*She looks toward the porch.* There's one of Glenn's notes I haven't obeyed. It's on the porch swing, out in the garage. 'Two-person job. Ask somebody, Ruthie. Then ask them to sit.' I'm beginning to think that one isn't about the swing."
  invited_by:
    - Is there a note that stays with you?
    - What do you think he wanted for you?
    - Is it hard to ask for help?
    - He was thinking about you the whole time.
  thought: That is as near to asking as I can get. Forty-four years, and he knew it would be.
  cue:
    kind: disclosure
    signal: She came as near as she can to asking for help. One definite offer, easy to refuse, would meet her halfway.
    skill: support_offer
    example: Glenn knew you well. I could take the other end of that swing on Saturday, if you'd like. Not yet is a fine answer too.

# The nursing: relief and guilt
- id: nurse_two
  thread: nurse
  layer: 1
  fact: Her days ran by Glenn's pill box, and she still gets up at two every night to check on him.
  say: "*She pushes her glasses up and rubs her eyes.* I can't keep the days straight anymore. I used to tell them by Glenn's pill box. I still get up at two to check on him. I'm all the way to the den before I remember."
  invited_by:
    - You look tired, Ruth.
    - How have you been sleeping?
    - The days must all run together.
    - You looked after him for a long time.
  thought: And for the length of that hallway, he's alive. I'm not sure I want it to stop.
  cue:
    kind: disclosure
    signal: She told you that she still gets up to look after Glenn, and has to remember every night.
    skill: reflection
    example: So part of you is still on duty for Glenn, and every night you have to find out all over again.

- id: nurse_warden
  thread: nurse
  layer: 1
  fact: She kept Glenn off salt for three years; he called her the Warden, and sneaked pickles without ever being caught.
  say: "*She sniffs, and it is half a laugh.* Glenn called me the Warden, you know. Three years I kept that man off salt. I frisked his bathrobe. And there he'd sit, reeking of dill pickle, with a face like an altar boy. I never once caught him."
  invited_by:
    - What was it like taking care of him?
    - Was Glenn a good patient?
    - Your whole day was built around him.
    - Caring for him was a full-time job.
  thought: I was fun once. He could have told them that.
  cue:
    kind: disclosure
    signal: She made a funny story of three hard years. You may enjoy it with her, and still ask about her part.
    skill: open_question
    example: I love that Glenn never got caught. What was it like for you, having to be the Warden all that time?

- id: nurse_slept
  thread: nurse
  layer: 2
  fact: The night after the funeral she slept for eleven hours and woke feeling wonderful, and she is ashamed of the relief.
  say: "*She checks the sidewalk both ways.* Here's something I've left out of the thank-you notes. The night after Glenn's funeral, I slept eleven hours. Nothing to count, nobody to listen for. I woke up and felt wonderful. Wonderful, with the lilies still fresh."
  invited_by:
    - You must have been exhausted.
    - Is any part of it a relief?
    - Three years is a long time to be on duty.
    - What has it been like since it stopped?
  thought: Now I'll see it on their face. I would have made the same face, a year ago.
  cue:
    kind: disclosure
    signal: She admitted to relief, and expects to be thought less of for it.
    skill: validation
    example: After three years of listening for Glenn, of course rest felt wonderful. It makes sense to feel that and miss him too.

- id: nurse_morning
  thread: nurse
  layer: 2
  fact: She keeps reliving the morning when she brought Glenn his pills and could not wake him.
  say: "*One hand comes up, cupped around nothing.* I keep landing back in the morning Glenn died. I've got his pills in the little dish. I say, up and at 'em. I say it again. *Her breath has gone quick and high, and she is not seeing the street.* I can't find where to put the dish."
  invited_by:
    - What keeps coming back to you?
    - Which moments are the hardest?
    - It sounds like the relief doesn't last.
    - Mornings must be hard now.
  thought: The blind is still down. He hates the blind down. Glenn. Glenn.
  cue:
    kind: grounding
    signal: She slipped back into the morning when she found him. Her breathing changed, and she spoke as if it were now.
    skill: grounding
    example: Ruth, you're out at the curb with me, and it's Tuesday evening. Let's take a slow breath. Can you smell the lilac?

- id: nurse_crossword
  thread: nurse
  layer: 3
  fact: On the morning Glenn died she put off going in to him for an hour and enjoyed the crossword, hoping that he would not call; he had already been dead for hours.
  say: "*She speaks to the lid of the bin.* There's an hour I leave out, about the morning Glenn died. The den was quiet, and I thought, oh, please, stay quiet. I did the whole crossword. They tell me he'd been dead since four. But I asked for quiet, and I enjoyed it."
  invited_by:
    - Is there something about that morning that weighs on you?
    - It sounds like you feel guilty.
    - Do you blame yourself for anything?
    - You seem to be hard on yourself about it.
  thought: Thirty-one years of hearing excuses. I know there isn't one.
  cue:
    kind: disclosure
    signal: She told you the thing that she cannot forgive. She knows the facts already, and needs company more than an acquittal.
    skill: presence
    example: That's a lonely hour to have kept to yourself. I'm still right here, Ruth. Take as long as you like.

- id: nurse_pickles
  thread: nurse
  layer: 3
  fact: Yesterday she found Glenn's pickles in his snow boot, and for the first time could picture him well instead of sick.
  say: "*She wipes under her glasses with a knuckle.* I found Glenn's pickles yesterday. In his snow boot. I'd only been able to picture him sick, and all at once there he was, forty years old and getting away with something. I sat on the closet floor and ate one, and howled."
  invited_by:
    - How do you like to remember him?
    - What was Glenn like before he got sick?
    - You were his wife, not only his nurse.
    - Have there been any good moments?
  thought: There you are, you old crook. I've been looking all over.
  cue:
    kind: disclosure
    signal: She got back a glimpse of her husband as he was before the illness. It was joy and pain at once, and needs no moral.
    skill: reflection
    example: For a minute you had Glenn back, and you got to be his wife instead of the Warden. It sounds wonderful and awful at once.

# His name: laughter and loneliness
- id: name_unsaid
  thread: name
  layer: 1
  fact: Nobody says Glenn's name to her any more, and an old friend hid from her in the supermarket.
  say: "*She folds the cardigan across herself.* Hardly anybody will say Glenn's name to me. He's 'your loss' now, like an umbrella. A woman I've known thirty years hid from me behind the bananas."
  invited_by:
    - How have people been with you?
    - Is it okay to talk about Glenn?
    - People never know what to say.
    - I've been thinking about Glenn.
  thought: Glenn, Glenn, Glenn. There. Nobody fainted.
  cue:
    kind: disclosure
    signal: She told you that people avoid her and his name. She is asking whether you will.
    skill: open_question
    example: That sounds lonely, and I'd be glad to talk about Glenn. What do you find yourself wanting to tell people about him?

- id: name_giggles
  thread: name
  layer: 1
  fact: She got the giggles at the funeral when the new pastor called Glenn easygoing, and everyone thought that she was sobbing.
  say: "*Her lips twitch.* I disgraced myself at Glenn's funeral, by the way. The pastor's new, and he called him easygoing. Glenn! I laughed so hard I had to put my face in the program. They all thought I was sobbing. I even turned to nudge him."
  invited_by:
    - How was the funeral for you?
    - What would Glenn have made of all this?
    - Did you two laugh a lot?
    - What do people get wrong about him?
  thought: I put my elbow out, and it was Andy's sleeve.
  cue:
    kind: disclosure
    signal: She told you a funny story with a hole in it. She had turned to share the joke with Glenn.
    skill: reflection
    example: The funniest thing all day, and the one person who would have gotten it was Glenn.

- id: name_saint
  thread: name
  layer: 2
  fact: People have made a saint of Glenn, who sulked and argued; she misses the bickering, and says wrong things aloud to hear nobody correct them.
  say: "*She raps the lid of the bin.* They've made a saint of Glenn, and I never met the man. He sulked. He corrected my stories. We bickered from breakfast on. Last night I said the capital of Nevada was Reno, good and loud, and I waited."
  invited_by:
    - What was Glenn really like?
    - So he wasn't easygoing.
    - What do you miss most about him?
    - It sounds like they were describing somebody else.
  thought: Carson City, Ruthie. Go on. Say it.
  cue:
    kind: disclosure
    signal: She complained about Glenn, and it was her way of saying how much she misses him.
    skill: validation
    example: Of course you miss the arguing. That was the real Glenn, and a saint is no company at all.

- id: name_lipstick
  thread: name
  layer: 2
  fact: She puts on lipstick and a brave voice for her daughter's nightly call, and has not sat at the kitchen table since Glenn died.
  say: "*She pats her hair into place.* I'm told I'm doing wonderfully. My daughter calls at eight, and I put on lipstick for it. For the telephone. Then I hang up and eat over the sink. I haven't sat down at our table since Glenn died."
  invited_by:
    - How are you really doing?
    - Does your family know how hard it is?
    - The house must be so quiet.
    - What are the evenings like?
  thought: I am so tired of being a credit to everybody.
  cue:
    kind: disclosure
    signal: She let you see that coping is a performance. Praising her strength would only book her for another.
    skill: permission
    example: That sounds exhausting. You don't have to be doing wonderfully with me, Ruth. Say as much or as little as you like.

- id: name_buick
  thread: name
  layer: 3
  fact: Glenn's ashes have been belted into the passenger seat of the Buick for eight days, because bringing them indoors would make it final.
  say: "*She looks at the Buick, and lowers her voice.* I may as well tell you. Glenn's in the car. I picked up his ashes eight days ago and belted him in, and I can't bring him in the house. As long as he's out here, we're just not home yet."
  invited_by:
    - What has been the hardest thing to face?
    - Does it feel real yet?
    - Is there something you haven't been able to do?
    - It sounds like you're not ready for him to be gone.
  thought: Now it's out, and it will sound like something a person gets a pamphlet for.
  cue:
    kind: disclosure
    signal: She told you what she has hidden from everyone. It needs room, and no plan for getting him indoors.
    skill: permission
    example: Then you're not home yet, and you don't have to be. Glenn can stay right there for as long as you want.

- id: name_birthday
  thread: name
  layer: 3
  fact: She is thinking of marking Glenn's birthday on June twelfth by having friends tell of times he was impossible, and might bring his ashes in for it.
  say: "*She tilts her head, trying something out.* Glenn would be seventy-two on June twelfth. I've had a notion to ask a few people in, and everybody has to tell about a time he was impossible. I might bring him inside for that. He'd want to dispute it."
  invited_by:
    - How would you like him to be remembered?
    - What would a proper send-off for Glenn look like?
    - You want people to remember the real him.
    - Is there a day coming up that's on your mind?
  thought: We'd need the leaf in the table. Well, listen to me.
  cue:
    kind: disclosure
    signal: She tried out an idea of her own for mourning the real Glenn. It needs noticing, with no push.
    skill: affirmation
    example: You've thought of a way to have the real Glenn in the room. It takes a lot of love to insist on the impossible parts.
