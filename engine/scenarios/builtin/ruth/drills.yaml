# Single moments for a drill. None of them is one of her memories.

- say: "*She holds up a form from the doctor's office.* It asks who to call in an emergency. I had my husband's name half written before I remembered he's dead, and then I just sat there."
  cue:
    kind: disclosure
    signal: She told you about a blank on a form, and left out what it means to have no name for it.
    skill: reflection
    example: It sounds like it hit you all over again that the person you always counted on is gone.

- say: "*She looks toward the back yard.* My husband ordered his tomato seeds before he died, and they came today. I can't plant them and I can't throw them out."
  cue:
    kind: disclosure
    signal: She is stuck between two choices, and has not said why both of them hurt.
    skill: reflection
    example: It sounds like planting them without him hurts, and throwing them out would feel like losing him again.

- say: "*She smiles a little too brightly.* Our old friends asked me to dinner, the first time since my husband died. They'd taken the sixth chair away, so it wouldn't show. I was home by eight."
  cue:
    kind: disclosure
    signal: She described a kind evening, and her early exit says that it felt like something else.
    skill: reflection
    example: It sounds like you felt more alone at that table than you do at home, with everyone paired up but you.

- say: "*She shakes her head at herself.* I cried at the gas station today, because an old inspection sticker had my husband's signature on it. He's dead, and I'm blubbering at a pump like an idiot."
  cue:
    kind: disclosure
    signal: She was ambushed by grief in public, and is calling herself a fool for it.
    skill: validation
    example: You're no idiot. Of course you cried, coming across his handwriting with no warning.

- say: "*She lowers her voice.* I saw an old couple sharing a sandwich in the park, and I couldn't stand the sight of them. I never was an envious person until my husband died."
  cue:
    kind: disclosure
    signal: She admitted to a feeling that she thinks is beneath her.
    skill: validation
    example: It makes sense that it hurts to see them. Anyone would ache for what they've just lost.

- say: "*She twists her ring.* The bank sent new checks, with my husband's name taken off. I asked them to, he's dead. I don't know why it should knock me flat."
  cue:
    kind: disclosure
    signal: A routine change hurt her badly, and she doubts that she has the right to be hurt.
    skill: validation
    example: No wonder it knocked you flat. It's so hard to see your name alone after all those years.

- say: "*She turns an envelope over.* My sister wants me to come and stay with her, now that I'm a widow. I said I'd think about it. I've been thinking all sorts of things."
  cue:
    kind: disclosure
    signal: She hinted at a good deal behind a polite answer, and stopped to see if you are interested.
    skill: open_question
    example: What goes through your mind when you picture staying with her?

- say: "*She nods toward the house.* I put on one of my husband's polka records last night, for the first time since he died. I always hated them, but it wasn't what I expected."
  cue:
    kind: disclosure
    signal: Something happened to her when the music played, and she has told only the outside of it.
    skill: open_question
    example: What was it like for you, hearing his music again?

- say: "*She pats her pocket.* My granddaughter wrote to ask what her grandpa was like before she knew him. She's nine, and he's only just died. I've started the answer four times."
  cue:
    kind: disclosure
    signal: She has more to say about him than will go in a letter, and nobody to try it on.
    skill: open_question
    example: What would you most like her to know about him?

- say: "*She shrugs.* I called the insurance company about my husband's death for the fifth time today. I cried, and I stayed on the line until they fixed it. That's all I got done."
  cue:
    kind: disclosure
    signal: She kept at something painful until it was finished, and counts it as nothing.
    skill: affirmation
    example: That took real determination, staying on the line through tears. You didn't give up.

- say: "*She rubs her forehead.* My grandson is six, and he asked me if it hurt when Grandpa died. I told him the truth as gently as I could, and held on until we'd hung up. I expect I botched it."
  cue:
    kind: disclosure
    signal: She put a child first at some cost to herself, and can see only what she may have done wrong.
    skill: affirmation
    example: It took a lot of love and courage to answer him honestly when you were hurting so much yourself.

- say: "*She flexes her hand.* I wrote to the nurse who came to my husband before he died. It took me all morning, and three sheets of paper. I only thought she should know that she was good to him."
  cue:
    kind: disclosure
    signal: In the middle of her own grief she thought of somebody else, and she makes light of it.
    skill: affirmation
    example: That was a generous thing to do. It says a lot about you that you thought of her right now.

- say: "*She starts to speak, and presses her lips together.* My son said something at the airport, after his father's funeral, and oh, I wish I hadn't brought it up. I suppose now I've started, I have to tell you."
  cue:
    kind: disclosure
    signal: She has gone further than she meant to, and feels bound by manners to finish.
    skill: permission
    example: You don't have to tell me, Ruth. It's completely up to you, now or some other time.

- say: "*She blinks hard and looks at the sky.* I'm sorry, that was my husband's song on that car radio, and he's only just died. Give me a second and I'll be fit to talk to."
  cue:
    kind: disclosure
    signal: She is fighting tears for your sake, as if she owed you composure.
    skill: permission
    example: You don't have to pull yourself together for me. It's okay to cry if you need to.

- say: "*She folds her arms.* Everybody wants to know what I'm doing with my husband's clothes, now that he's dead. I suppose you'd like to know too. I ought to have an answer by now."
  cue:
    kind: disclosure
    signal: She feels pressed for a decision, and expects you to press as well.
    skill: permission
    example: You don't owe me an answer. You don't have to decide or talk about it until you want to.

- say: "*She stops at the foot of her driveway.* This is when my husband used to put the porch light on. He's dead, and I know it won't come on. I just can't seem to walk up there yet."
  cue:
    kind: disclosure
    signal: She is not asking for anything to be solved. She cannot face the next minute alone.
    skill: presence
    example: There's no hurry. I'll stay right here with you for as long as you like.

- say: "*Her face crumples without warning.* Oh, I want my husband. He's dead and I want him, and there isn't a thing anybody can say."
  cue:
    kind: disclosure
    signal: She has told you that words will not help, and she has not asked you to go.
    skill: presence
    example: I'm right here with you, Ruth. Take all the time you need.

- say: "*She holds the phone against her chest.* I called the house by mistake, and there was my husband on the machine, as if he had never died. I can't talk just yet, and you probably have to get going."
  cue:
    kind: disclosure
    signal: She is shaken, and is offering you a way out that she hopes you will not take.
    skill: presence
    example: I'm not going anywhere. Take your time, I'll stay right here with you.

- say: "*She glares at the mower.* My husband could start this with one pull, and he died and took the knack with him. I've been at it twenty minutes, and my knee is done. The grass will just have to win."
  cue:
    kind: disclosure
    signal: She is beaten by one definite chore, and is too proud to ask.
    skill: support_offer
    example: I could mow it for you tomorrow evening, if you'd like. It's fine to say no.

- say: "*She looks into the trunk of her car.* Forty pounds of cat litter. My husband carried it in until he got sick, and then the children did, and now he's dead and they've gone home. It's been back here two days."
  cue:
    kind: disclosure
    signal: There is a small job in front of her that she cannot do, and she has not asked.
    skill: support_offer
    example: Would it help if I carried it in for you? I'd be glad to, and it's fine to say no.

- say: "*She frowns at an appointment card.* The eye doctor is putting drops in on Thursday, and I'm to bring a driver. My husband is dead and my children are out of state. I suppose I'll cancel."
  cue:
    kind: disclosure
    signal: She would sooner go without than ask somebody to take his place.
    skill: support_offer
    example: I could drive you on Thursday, if that would help. No is a fine answer too.

- say: "*An ambulance goes by with its siren on, and she grabs the fence.* That's for Glenn. I have to get his list of medicines, where did I put the list? *She is breathing fast, and looks straight through you.*"
  cue:
    kind: grounding
    signal: A siren has thrown her back into her late husband's illness, and she has lost track of the present.
    skill: grounding
    example: Ruth, that ambulance is going past. You're here by the fence with me. Let's take a slow breath together.

- say: "*She drops her keys, and presses a hand to her collar.* I thought that man was my husband, I almost called out. Oh, I can't get my breath. Everything's gone far away."
  cue:
    kind: grounding
    signal: She mistook a stranger for her late husband, and the shock has taken over her body.
    skill: grounding
    example: You're safe here with me, Ruth. Feel your feet on the sidewalk, and let's breathe out slowly together.

- you_said: At least you had forty-four good years with him.
  say: "*She puts on a bright smile.* Yes, I'm a very lucky widow. I'll try to bear it in mind. I won't keep you."
  cue:
    kind: disclosure
    signal: Your comfort told her to be grateful, and she has gone behind her manners.
    skill: apology
    example: I'm sorry, Ruth. That was a thoughtless thing to say. I made it sound small, and it isn't.

- you_said: You should really start clearing out his things. It would help you move on.
  say: "*She draws her cardigan shut.* My husband has been dead less than a month. I hadn't realized that I was behind."
  cue:
    kind: disclosure
    signal: She heard your suggestion as a mark against her, and it hurt.
    skill: apology
    example: I'm sorry. You didn't ask for advice, and I had no business telling you what to do.
