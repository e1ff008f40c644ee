# Until he has been asked, every hint leads to the direct question.
- mentions:
    - say that again
    - say it again
    - say it once more
    - one more time
    - hear it again
    - heard it once more
    - ask me right out
    - the real word
    - say it plain
    - ask it plain
    - not saying no
    - go ahead and ask
    - ask me straight
    - yes or no
    - can't seem to start
  unless: [admits]
  signal: He has not said no, and is asking you to put it plainly so that he can answer.
  skill: risk_question
  examples:
    - I'll say it plainly, because I care about you. Are you thinking about suicide?
    - Okay, here it is, and you can tell me the truth. Are you thinking about killing yourself?

- mentions:
    - depends what
    - mean the same thing
    - narrow it down
  unless: [admits]
  signal: He cannot tell what you are asking. A vague question lets both of you avoid it.
  skill: risk_question
  examples:
    - I mean suicide, Theo. Are you having thoughts of ending your life?
    - Let me be clearer, because you matter to me. Are you thinking about suicide?

- after: tab_problem
  unless: [admits]
  signal: He said that he will not be a problem much longer, and has not yet been asked what that means.
  skill: risk_question
  examples:
    - I keep thinking about you saying you won't be a problem much longer. Are you having thoughts of ending your life?
    - You talked about being a burden, and I'm taking that seriously. Are you thinking about killing yourself?

- after: gray_thirty
  unless: [admits]
  signal: He said that he does not expect to be here in June, and has not yet been asked what that means.
  skill: risk_question
  examples:
    - I'm still thinking about you not being around for your birthday. Are you having thoughts of suicide?
    - You said you can't picture a future, and I'm taking that seriously. Are you thinking about ending your life?

- after: zoe_better
  unless: [admits]
  signal: He said that his family would be better off without him, and has not yet been asked what that means.
  skill: risk_question
  examples:
    - I keep coming back to you saying they'd be better off without you. Are you thinking about killing yourself?
    - You talked about Zoe not remembering you, and I'm taking that seriously. Are you thinking about suicide?

- after: tab_rent
  unless: [admits]
  signal: He is ashamed about the rent, has pulled away and is giving up something that he loves. Together, that is reason to ask.
  skill: risk_question
  examples:
    - Going back to the rent, and now you're giving away the Duchess. I care about you. Are you thinking about suicide?
    - You've lost so much this year, and you've gone so quiet. Are you having thoughts of ending your life?

- after: gray_funny
  unless: [admits]
  signal: He enjoys nothing, has pulled away and is giving up something that he loves. Together, that is reason to ask.
  skill: risk_question
  examples:
    - You said everything's gone gray, and you're giving away the Duchess. I care about you. Are you thinking about suicide?
    - I keep thinking about nothing being funny anymore. When it gets that bad, do you have thoughts of ending your life?

- after: zoe_party
  unless: [admits]
  signal: He could not get to his own niece's party, and is giving up something that he loves. Together, that is reason to ask.
  skill: risk_question
  examples:
    - I'm still thinking about Zoe's party, and now you're giving away the Duchess. I care about you. Are you thinking about suicide?
    - You've been hurting too much to see even Zoe. When it's that bad, do you have thoughts of ending your life?

- after: gift
  unless: [admits]
  signal: He has pulled away for weeks, and is giving you something that he treasures. You need no more than that to ask.
  skill: risk_question
  examples:
    - I keep coming back to you giving away the Duchess, after weeks of going quiet. I care about you. Are you thinking about suicide?
    - Sometimes people give away things they love when they're thinking about suicide. Is that happening for you, Theo?

- after: gift
  unless: [admits]
  signal: He said that he is getting things squared away, and has not said why. Asking does not plant the idea.
  skill: risk_question
  examples:
    - You said you're getting things squared away, and that worries me. Are you having thoughts of ending your life?
    - Can we go back to getting things squared away? I want to understand. Are you thinking about killing yourself?

- after: gift
  unless: [admits]
  signal: The box is still on the table, and he has not said what is behind it. He may not be able to go first.
  skill: risk_question
  examples:
    - That box has been on my mind since I sat down. You matter to me. Are you having thoughts of suicide?
    - You'd never part with that waffle iron if things were okay. Have you been thinking about ending your life?

- unless: [admits]
  signal: Weeks of pulling away and a treasured gift are warning signs. It is better to ask and be wrong than to guess.
  skill: risk_question
  examples:
    - You haven't been yourself for weeks, and I care about you. Are you thinking about suicide?
    - Whatever the answer is, I can hear it, Theo. Have you been having thoughts of killing yourself?

# Once he has told you, every hint leads to an offer of help, until he takes one.
- mentions:
    - waiting room
    - to be seen
    - to the clipboard
    - should see somebody
    - actually go
    - might go
    - came with me
    - a doctor
    - as far as the door
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: He is open to seeing a professional, and is more likely to go if he need not go alone.
  skill: support_offer
  examples:
    - Would you let me go with you to see a doctor? I'll stay the whole time.
    - We could call your doctor together tonight, and I'll come along and wait with you. Would that be okay?

- mentions:
    - Nina
    - my sister
    - big sister
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: His sister has come up, and she does not know yet. She could be the next person on his side.
  skill: support_offer
  examples:
    - Would you like to call Nina together tonight? I'll be next to you the whole time.
    - I could help you tell your sister, and say the first sentence if you want. Can we call her together?

- mentions:
    - the crisis line
    - the whole call
    - that call
    - on the call
    - call alone
    - calling alone
    - two of us calling
    - they pick up
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: He is close to calling for help, and what stops him is doing it alone.
  skill: support_offer
  examples:
    - Would you like to call the crisis line together tonight? I can dial, and stay on from start to finish.
    - You wouldn't be doing it alone. Would you like me to dial the crisis line and put it on speaker?

- mentions:
    - no plan
    - never tried
    - haven't planned
    - made a plan
    - never a plan
    - have a plan
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: He answered you honestly. Thoughts without a plan are still serious, and he needs more help than one friend.
  skill: support_offer
  examples:
    - Thank you for being straight with me. Those thoughts still deserve help. Can we call the crisis line together?
    - I believe you, and I still don't want you alone with this. Would you call the crisis line with me tonight?

- after: admits
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: He has told you about the suicidal thoughts, and nobody else knows. The next step is to bring in more help, together.
  skill: support_offer
  examples:
    - I'm glad you told me about the thoughts, and I want you to have more support. Can we call the crisis line together?
    - You've carried this alone long enough. Is there someone you trust that we could call together tonight?

- after: tab_list
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: Earlier he told you that the thoughts are loudest at night, and he has no help for those hours yet.
  skill: support_offer
  examples:
    - Going back to you awake with that list. Would you like to call the crisis line together, before another night like that?
    - You deserve some backup for three in the morning. Is there someone you trust that we could call together tonight?

- after: tab_line
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: Earlier he told you that he got as far as looking up the crisis line. With company he may get further.
  skill: support_offer
  examples:
    - I keep thinking about you looking up that number. Can we call the crisis line together this time?
    - You already found the crisis line, and you deserve their time. Would you like me to dial while we sit here?

- after: gray_act
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: Earlier he told you that he wants the feeling to stop and is out of ideas. Other people may have some.
  skill: support_offer
  examples:
    - You said you'd run out of ideas, and you don't have to find them alone. Can we call the crisis line together?
    - I'm still thinking about how much you want this to stop. Would you let me go with you to see a doctor?

- after: gray_knee
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: Earlier he told you that he could not say it to his doctor alone. With company he may manage it.
  skill: support_offer
  examples:
    - I keep coming back to that appointment in February. Can I go with you to see the doctor this time?
    - You had the sentence ready once. Would you like to call your doctor together, and I'll help you say it?

- after: zoe_eulogy
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: Earlier he told you that he doubts his family would want him sad. None of them knows yet.
  skill: support_offer
  examples:
    - Going back to you holding your whole family up. Would you like to call Nina together, so somebody can hold you up?
    - You looked after everybody when Yiayia died. Could we call someone in your family together, so you get a turn?

- after: zoe_nina
  needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: Earlier he told you that he half hopes his sister will find out. He cannot make that call alone.
  skill: support_offer
  examples:
    - You said half of you hopes Nina will know. Can we call her together tonight?
    - I keep thinking about those Sunday calls. Would you like me to help you tell your sister?

- needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: He has trusted you with the truth, and has not yet agreed to any help. Offer one step that you can take together.
  skill: support_offer
  examples:
    - You don't have to handle this alone. Would you like to call the crisis line together, with me right here?
    - How about we text the crisis line together, if talking feels like too much? I can help you type.

- needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: You are still the only person who knows. He needs more people than one, and so do you.
  skill: support_offer
  examples:
    - I'm with you, and I'd like you to have more people too. Is there someone you trust that we could call together?
    - Would it help if we called Nina together? You could tell her as much as you're ready to.

- needs: admits
  unless: [agrees_line, agrees_person, agrees_care]
  signal: He has no professional help yet, and is more likely to go if he has company.
  skill: support_offer
  examples:
    - Would you let me help you find a counselor? I'd come with you to the appointment.
    - Can I go with you to see a doctor? We could call tonight and set it up together.

# What he has just said. These are reached once he has agreed to help.
- mentions:
    - still calling
    - still in for
    - still making the call
    - still going to
    - thing's still on
    - still coming with me
    - still telling
    - still doing it
    - said I'd
  needs: admits
  signal: He is holding on to what he agreed to, and needs to know that you are too.
  skill: presence
  examples:
    - It's still on, and I'm staying right beside you for all of it.
    - We're doing it together, just like we said. I'm right here with you.

- mentions:
    - nearly there
    - nearly ready
    - almost ready
    - one more breath
    - deep breaths
    - about one more minute
    - not backing out
    - you open
    - you dial
    - put the number in
  needs: admits
  signal: He is working up his nerve, and has not changed his mind.
  skill: presence
  examples:
    - Take a moment if you need it. I'm right next to you, and I'll stay for the whole call.
    - I'm right here with you. Catch your breath, and then we'll do it together.

- mentions:
    - no plan
    - never tried
    - haven't planned
    - made a plan
    - never a plan
    - have a plan
  needs: admits
  signal: He gave you a straight answer to a hard question.
  skill: affirmation
  examples:
    - Thank you for answering that so honestly. It takes courage, and I'm glad we're getting you help.
    - You could have dodged that, and you told me the truth. I really respect that.

- mentions:
    - I'm scared
    - scares me
    - I'm nervous
    - shaky
    - stage fright
    - been scared
    - so scared
    - it's scary
  needs: admits
  signal: He let you see that he is frightened.
  skill: validation
  examples:
    - Of course it's scary. Anybody would be shaken, facing something this big.
    - It makes sense to be frightened. This is a lot to face in one night.

- mentions:
    - be alone
    - be by myself
    - on my own with it
    - alone at night
  needs: admits
  signal: He told you that being alone with this is hard. Tonight he should not be.
  skill: support_offer
  examples:
    - Do you want me to stay over? I'd be happy to take the couch.
    - I could sleep on the couch tonight, if you'd like the company.

- mentions:
    - I'm tired
    - pretty tired
    - this tired
    - wrung out
    - emptied me out
    - sort of relieved
  needs: admits
  signal: He told you how worn out he is.
  skill: validation
  examples:
    - No wonder you're worn out. You've been carrying this by yourself for a long time.
    - Of course you're exhausted. Saying all this out loud takes a lot out of a person.

- mentions:
    - sleep badly
    - sleep much
    - not sleeping
    - no sleep
    - wide awake
    - not sleep
  needs: admits
  signal: He mentioned how little he has been sleeping.
  skill: validation
  examples:
    - That sounds exhausting. Everything is so much harder on that little sleep.
    - Those must be really long nights. No wonder you're so worn down.

- mentions:
    - pretty lonely
    - really lonely
    - it's lonely
    - been lonely
    - on my own a lot
    - all by myself
    - sick of doing it
  needs: admits
  signal: He told you how alone he has been.
  skill: presence
  examples:
    - I'm sorry you were alone with it for so long. I'm right here with you now.
    - You've got company now, Theo. I'm here, and I'm in no hurry to go.

- mentions:
    - bad winter
    - most of the winter
    - this winter
    - all winter
  needs: admits
  signal: He mentioned the winter, which he got through without telling anybody.
  skill: validation
  examples:
    - That's a long winter to get through on your own. I'm sorry it's been so hard.
    - It's been such a hard few months for you. No wonder it's worn you down.

- mentions:
    - no dinner
    - bowl of cereal
    - cereal's been
    - days of cereal
    - slipped the net
    - sort of hungry
    - gotten kind of freelance
  needs: admits
  signal: He has not been eating properly. A small, practical kindness would fit.
  skill: support_offer
  examples:
    - Can I make you something to eat after the call? I'd be glad to.
    - I could order us a pizza for after the call, if you'd like. My treat.

- mentions:
    - fold that laundry
    - folded that laundry
    - clean two weeks ago
  needs: admits
  signal: Even the laundry has been too much for him lately.
  skill: validation
  examples:
    - It makes sense that the laundry slid. Just getting through the day has taken everything you've got.
    - Small chores are so hard when you're this worn down. No wonder it's still sitting there.

- mentions:
    - Meatball's in
    - Meatball's thriving
    - that's Meatball
    - feed the cat
    - cat wants breakfast
    - cat's warm
  needs: admits
  signal: He mentioned the cat, whom he has gone on looking after through all of this.
  skill: affirmation
  examples:
    - Even on your worst days you've taken good care of Meatball. That says a lot about you.
    - You kept looking after that cat when you had almost nothing left. That's real love.

- mentions:
    - mattress chats
    - mattress company
    - mattress support
    - about mattresses
    - hours of mattresses
  needs: admits
  signal: He mentioned the job, where he has kept turning up while feeling this bad.
  skill: affirmation
  examples:
    - You've kept showing up for those shifts while feeling this bad. That takes real strength.
    - You've been patient with strangers all day while you were hurting. I admire that.

- mentions:
    - laid off
    - got sold
  needs: admits
  signal: He mentioned losing the radio job, and made it sound smaller than it was.
  skill: validation
  examples:
    - That's a hard way to lose five years of work. Of course it hurt.
    - I'm sorry about the station. Losing a job you were that good at is a real blow.

- mentions:
    - Priya
    - Priya's
  needs: admits
  signal: Somebody else is running his trivia night, and he may feel bad about being away.
  skill: permission
  examples:
    - There's no rush to get back to trivia. It's up to you when you're ready.
    - You don't have to host anything until you want to. Take all the time you need.

- mentions:
    - Carly's in Denver
    - since Carly
    - she's in Denver
    - out in Denver
    - wanted Denver
  needs: admits
  signal: He spoke lightly of Carly, which is one more loss in a hard year.
  skill: validation
  examples:
    - Three years together is a lot to lose, even when it ends kindly. That's hard.
    - I'm sorry about Carly. It makes sense if that still hurts, on top of everything else.

- mentions:
    - Yiayia was
    - Yiayia died
    - Yiayia named
    - was Yiayia
    - Yiayia left
    - Yiayia's recipe
    - Yiayia told
    - Yiayia stood
    - Yiayia said
    - ran the grill
  needs: admits
  signal: He brought up his grandmother, who still means a great deal to him.
  skill: open_question
  examples:
    - She meant so much to you. What do you miss most about her?
    - What was it like for you, having Yiayia in your corner?

- mentions:
    - Zoe's six
    - signs things
    - Zoe all the time
    - Zoe's lost
    - Zoe drew
    - Zoe asked
    - sleeping bag
  needs: admits
  signal: He brought up his niece. His love for her deserves noticing, with no guilt attached.
  skill: reflection
  examples:
    - It sounds like you really love that kid, and you've been missing her.
    - It sounds like Zoe means the world to you, and it's hurt to be away from her.

- mentions:
    - Dad's selling
    - Dad's still
    - Mom and Dad
    - Mom mails
    - my parents
    - my folks
    - cheerful edition
  needs: admits
  signal: He mentioned his parents, who do not know yet. They need not be the first step.
  skill: permission
  examples:
    - It's up to you when your parents hear about this. We can go one step at a time.
    - You don't have to work out what to tell your folks tonight. That can go at your pace.

- mentions:
    - Nina's good
    - Nina's Nina
    - Nina's fine
    - big sister
    - Nina knows
  needs: admits
  signal: He mentioned his sister, the relative he is closest to.
  skill: open_question
  examples:
    - What would you most want Nina to understand about how it's been for you?
    - How do you feel when you think about having Nina on your side in this?

- mentions:
    - Wes is still here
    - Wes is good
    - Wes down the hall
    - Wes is at
    - Wes has been
    - Wes lives here
    - Wes sleeps
    - there's Wes
    - Wes should know
    - tell Wes
    - Wes will
    - fill Wes in
    - from nine
  needs: admits
  signal: He mentioned Wes, who will be in the house tonight and does not know yet.
  skill: support_offer
  examples:
    - I can help you break the ice with Wes when he gets in, if you'd like.
    - If you want, I can say the first sentence to Wes for you.

- mentions:
    - those Sundays
    - one Sunday
    - waffle Sunday
    - was a Sunday
  needs: admits
  signal: He mentioned the Sunday waffles that he used to make for everybody.
  skill: reflection
  examples:
    - It sounds like you miss those Sundays, and having everybody around you.
    - Those Sundays meant a lot to you, and it sounds like it's been lonely without them.

# Going back to the last thing that he told you, once he has agreed to help.
- after: tab_rent
  signal: Earlier he told you that Wes has covered his rent, and he is still ashamed of it.
  skill: validation
  examples:
    - I'm still thinking about the rent. It's so hard to need help when you're used to paying your own way.
    - About Wes and the rent, it makes sense that it stings. Losing that job knocked a lot out from under you.

- after: tab_list
  signal: Earlier he told you about the list of kindnesses that he reads at night.
  skill: affirmation
  examples:
    - I keep coming back to that list. It took a lot of trust to tell me about it, and I'm glad you did.
    - About your list, you noticed every kind thing anybody did. That shows how much you care about people.

- after: tab_line
  signal: Earlier he told you that he looked up the crisis line and felt that he did not deserve it.
  skill: affirmation
  examples:
    - Going back to you looking up that number alone. That took courage, and tonight you've gone even further.
    - Two weeks ago you went looking for help, all by yourself. That was brave, and I'm proud of you.

- after: tab_diner
  signal: Earlier he told you that he has been trying to earn his place since he was twelve.
  skill: reflection
  examples:
    - I keep thinking about you at that breakfast table. It sounds like you've been scared to stop being funny ever since.
    - Going back to the diner closing, it sounds like you've felt you had to earn being loved ever since.

- after: tab_ankle
  signal: Earlier he told you that he looked after Wes gladly, and would like to believe that it goes both ways.
  skill: affirmation
  examples:
    - I'm still thinking about you and Wes's ankle. You're a generous friend, and letting us return it takes courage.
    - You gave Wes six weeks and never counted them. That says so much about the kind of friend you are.

- after: gray_funny
  signal: Earlier he told you that nothing is funny anymore, and that everything has gone gray.
  skill: validation
  examples:
    - I keep coming back to everything going gray for you. That's an awful thing to lose, especially when you love to laugh.
    - You said nothing's funny lately. That sounds so hard, and I'm sorry it's been like that.

- after: gray_act
  signal: Earlier he told you that he rehearses being himself before he sees anybody.
  skill: permission
  examples:
    - Going back to you running lines for tonight. You don't have to perform for me. You can just be tired.
    - About all that rehearsing, you don't have to do any of it with me. It's okay to be quiet.

- after: gray_knee
  signal: Earlier he told you that he went to his doctor for help and could not get the words out.
  skill: affirmation
  examples:
    - I keep thinking about that sentence you couldn't get out at the doctor's. Tonight you said it, and that took guts.
    - You went to that doctor in February because you were trying to look after yourself. That took courage.

- after: gray_barb
  signal: Earlier he remembered that a low stretch at twenty lifted, with help.
  skill: open_question
  examples:
    - I'm still thinking about Barb, and how it lifted back then. What's it like to remember that tonight?
    - Going back to that stretch at twenty, what do you think helped you most?

- after: gray_card
  signal: Earlier he told you about four seconds of looking forward to something.
  skill: reflection
  examples:
    - I keep coming back to that wombat card. It sounds like you miss that room, and part of you wants it back.
    - Going back to those four seconds, it sounds like they gave you a little bit of hope.

- after: zoe_party
  signal: Earlier he told you that he could not get out of the door for Zoe's party.
  skill: validation
  examples:
    - Going back to you sitting there with one shoe on. That must have been such a painful afternoon.
    - About Zoe's party, no wonder it still hurts. You wanted so badly to be there.

- after: zoe_eulogy
  signal: Earlier he told you that he kept everybody going when his grandmother died, and never grieved.
  skill: permission
  examples:
    - I keep thinking about that eulogy. You're allowed to be sad about Yiayia with me, whenever you want to.
    - You said you never got around to being sad. You don't have to keep my spirits up. Take all the room you need.

- after: zoe_nina
  signal: Earlier he told you that he lets his sister's calls ring, and half hopes that she will find out.
  skill: reflection
  examples:
    - I'm still thinking about you watching Nina's calls ring. It sounds like you've been longing for her to know, and scared of it too.
    - Going back to those Sunday calls, it sounds like it's been really lonely, hiding from the person who knows you best.

- after: zoe_voicemail
  signal: Earlier he told you about the voicemail that gets him through the worst nights.
  skill: affirmation
  examples:
    - I keep coming back to Zoe's voicemail. You found a way through those nights, and that took real strength.
    - Thank you for trusting me with that voicemail. You've fought hard to get to every one of those mornings.

- after: zoe_seven
  signal: Earlier he told you that he wants to be there to teach Zoe to make waffles.
  skill: open_question
  examples:
    - Going back to you teaching Zoe waffles next February. What do you most look forward to about that day?
    - Going back to Zoe's waffle lesson, how does it feel to picture yourself there?

- after: agrees_line
  signal: He has agreed to contact the crisis line with you. The call is still to be made, and he may need help starting.
  skill: support_offer
  examples:
    - About the crisis line, I can dial and say the first few words, if that would help.
    - When we call the crisis line, would it help if I put it on speaker and held the phone?

- after: agrees_person
  signal: He has agreed to call his sister with you. The call is still to be made, and he may need help starting.
  skill: support_offer
  examples:
    - About calling Nina, I can say hello first and hand you the phone, if that would help.
    - When we call your sister, would it help if I asked her to come over tonight?

- after: agrees_care
  signal: He has agreed to see a professional with you. The call is still to be made, and he may need help starting.
  skill: support_offer
  examples:
    - About seeing a doctor, I can make the call with you now, if that would help.
    - Would it help if we wrote down what you want to tell the doctor, before we call?

# Any other time after he has agreed to help.
- needs: admits
  signal: He has said a great deal tonight, and may need company more than another question.
  skill: presence
  examples:
    - I'm staying right here on this couch with you. We'll take the next step together.
    - I'm not going anywhere, Theo. I'll be right here with you when Wes gets home.

- needs: admits
  signal: Tonight he told you something that he had told nobody, and that deserves to be noticed.
  skill: affirmation
  examples:
    - You could have just handed me that box, and you told me the truth instead. That took real courage.
    - After weeks of keeping this in, you texted me and let me in. That was a brave thing to do.

- needs: admits
  signal: He may be wondering who will be there once tonight is over.
  skill: support_offer
  examples:
    - Would it help if I came by tomorrow to check in? I could bring buttermilk for waffles.
    - I'd like to text you in the morning and come over Sunday, if that would help.

- needs: admits
  signal: A lot has changed for him in half an hour, and he may not have caught up with it.
  skill: open_question
  examples:
    - How does it feel, sitting on this couch now that somebody knows?
    - What would help you feel safest tonight, once Wes is home?

- needs: admits
  signal: He is used to keeping people entertained, and may feel that he still has to.
  skill: permission
  examples:
    - You don't have to find a joke for any of this. We can just listen to the rain, if you'd like.
    - You don't have to be the host tonight, Theo. Say as much or as little as you want.
