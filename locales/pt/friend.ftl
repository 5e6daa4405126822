friend-status-invite = Convide um amigo
friend-status-reload = Recarregue a página
friend-status-unfinished = Inacabada
friend-status-waiting = Esperando um amigo
friend-status-invited = { $name } convida você
friend-status-move-not-sent = Falta enviar a jogada
friend-status-sending-move = Enviando sua jogada…
friend-status-no-server = Sem partidas ao vivo
friend-status-no-such-game = A partida não existe
friend-status-connecting = Conectando…

friend-your-name = Seu nome
friend-clock = Relógio
friend-clock-none = Nenhum
friend-clock-minutes = { $minutes } min
friend-invitation-link = Link do convite
friend-qr-code = Código QR do convite
friend-seat-code = Código

friend-button-invite = Convidar
friend-button-join = Entrar
friend-button-leave = Sair
friend-button-send = Enviar
friend-button-send-link = Enviar o link
friend-button-send-move = Enviar jogada
friend-button-copy-seat-link = Copiar link com código
friend-button-take-seat = Ocupar lugar

friend-button-take-back = Voltar jogada
friend-button-accept = Aceitar
friend-button-decline = Recusar
friend-button-resign = Desistir
friend-button-confirm-resign = Sim, desistir
friend-button-keep-playing = Continuar jogando
friend-button-reload = Recarregar

friend-button-play-by-links = Mudar para jogo por links
friend-button-finish-here = Terminar neste aparelho
friend-button-move-seat = Passar meu lugar para outro navegador
friend-button-enter-seat-code = Estou jogando, em outro navegador

friend-presence-you = você
friend-presence-connected = online
friend-presence-away = ausente
friend-win-count = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}

friend-problem-server-unreachable = Não foi possível acessar o servidor. Tentando de novo…
friend-problem-local-link = Só este computador consegue abrir este link. Para um amigo, abra a página pelo endereço de rede dela.
friend-problem-seat-not-stored = Este navegador não consegue guardar seu lugar. Deixe esta aba aberta ou passe o lugar para outro navegador.
friend-problem-no-server = Este site não tem servidor, por isso esta partida ao vivo não pode ser aberta aqui.
friend-problem-game-gone = O servidor não tem mais esta partida. Sua cópia está em “Partidas”.
friend-problem-no-such-game = O link está incompleto, ou ninguém joga aqui há uma semana.
friend-problem-page-outdated = Esta página é mais antiga que o servidor. Sua partida está a salvo.
friend-problem-server-busy = O servidor não pode receber esta partida agora. Tentando de novo…
friend-offline = Sem conexão. Tentando de novo…
friend-offline-move-kept = Sem conexão. Sua jogada está guardada e será enviada quando este site estiver aberto e conectado.
friend-offline-move-not-kept = Sem conexão. Deixe esta aba aberta, senão sua jogada não será enviada.
friend-offline-resignation = Sem conexão: sua desistência ainda não foi enviada. Tentando de novo…
friend-offline-invitation = Sem conexão. O link para enviar aparece quando o servidor responder.
friend-offline-button = Sem conexão: o que você apertou ainda não foi enviado. Tentando de novo…

friend-refused-not-invited = Aperte “Convidar” ou escolha outro modo.
friend-refused-no-game = Ainda não há partida aqui.
friend-refused-cannot-continue = A partida não pode continuar aqui.
friend-refused-not-joined = Aperte “Entrar” primeiro.
friend-refused-friend-not-joined = Seu amigo ainda não entrou.
friend-refused-column-full = Essa coluna está cheia.
friend-refused-already-moved = Você já jogou.
friend-refused-awaiting-server = Espere o servidor responder.
friend-refused-friends-turn = É a vez do seu amigo.
friend-refused-already-asked = Você já pediu.
friend-refused-just-declined = Um pedido para voltar a jogada acabou de ser recusado. Você pode pedir depois da próxima jogada.
friend-refused-nothing-to-take-back = Você não tem jogada para voltar.
friend-refused-malformed-code = Um código tem oito caracteres, entre letras e números.
friend-refused-not-connected = Para isso é preciso ter conexão.

friend-looking-for-server = Procurando um servidor…
friend-server-found = Envie um só link e jogue ao vivo. Ninguém precisa de conta.
friend-no-server-found = Aqui não há servidor, então vocês jogam por links: um depois de cada jogada.
friend-invitation-awaits-server = Seu convite será criado quando o servidor responder.

friend-links-game-not-saved = Esta partida não está salva neste navegador. Abra o link mais recente do seu amigo.
friend-links-game-closed = Esta partida continuou sem links. Ela está em “Partidas”.
friend-links-send-last-move = Envie a última jogada, para seu amigo ver o final.
friend-links-invited = { $name } convida você para jogar por links: um depois de cada jogada.
friend-links-invited-unnamed = Um amigo convida você para jogar por links: um depois de cada jogada.
friend-links-send-link = Envie o link e abra o que vier de volta.
friend-links-make-move = Vocês jogam por links. Faça sua jogada e depois envie.

friend-send-invitation = Envie o link ou deixe seu amigo escanear o código.
friend-offered-game = Você vai jogar com { $colour }. { $rules }.
friend-offered-game-with-clock = Você vai jogar com { $colour }. { $rules }, { $minutes } min para cada lado.
friend-first-moves = “Analisar” e as dicas ficam indisponíveis até o fim da partida.
friend-first-moves-with-clock = Os relógios começam depois que os dois lados jogarem. “Analisar” fica indisponível até o fim da partida.
friend-watching = Você está assistindo.
friend-watching-without-seat = Você está assistindo. Este navegador não tem lugar na partida.
friend-player-away = { $name } está ausente e pode voltar pelo mesmo link.
friend-confirm-resign = Desistir e perder esta partida?
friend-you-resigned = Você desistiu.
friend-player-resigned = { $name } desistiu.
friend-you-ran-out-of-time = Você ficou sem tempo.
friend-player-ran-out-of-time = { $name } ficou sem tempo.
friend-you-asked-rematch = Você pediu revanche.
friend-player-asked-rematch = { $name } pediu revanche.
friend-you-asked-take-back = Você pediu para voltar uma jogada.
friend-player-asked-take-back = { $name } pediu para voltar uma jogada.
friend-you-declined-take-back = Você recusou o pedido para voltar a jogada.
friend-player-declined-take-back = { $name } recusou o pedido para voltar a jogada.
friend-you-accepted-take-back = Você aceitou voltar a jogada.
friend-player-accepted-take-back = { $name } aceitou voltar a jogada.
friend-you-cancelled-take-back = Você jogou, então o pedido para voltar a jogada foi cancelado.
friend-player-cancelled-take-back = { $name } jogou, então o pedido para voltar a jogada foi cancelado.
friend-server-restored-backup = O servidor voltou a uma cópia anterior desta partida.

friend-seat-awaiting-code = Esperando o código…
friend-seat-show-code = Abra esta partida no outro navegador e digite lá este código. Ele funciona uma só vez e vale por dez minutos.
friend-seat-get-code = No navegador que tem o seu lugar, aperte “Passar meu lugar” para receber um código.
friend-seat-submit-code = Aperte “Ocupar lugar” para continuar jogando neste navegador.
friend-seat-code-sent = Se nada acontecer, esse código está errado ou não vale mais. Peça um novo no seu outro navegador.
friend-seat-code-expired = Esse código não vale mais. Peça outro, se ainda precisar.
friend-seat-moved-away = Seu lugar passou para o outro navegador.
friend-seat-moved-here = Seu lugar agora está neste navegador.
friend-seat-here-already = Este navegador já tem um lugar nesta partida.

friend-link-copied = Link copiado. Cole em uma mensagem para o seu amigo.
friend-link-older = Esse link é antigo: esta partida já avançou.
friend-link-contradicts = Esse link contradiz a sua partida salva, então é uma partida separada.
friend-link-from-another-friend = Outro amigo respondeu ao seu convite, então esta é uma partida separada.
friend-link-changed-move = Seu amigo voltou a última jogada que fez e jogou esta.
friend-link-changed-move-too-late = Esse link muda uma jogada à qual você já respondeu, então sua partida fica como estava.
friend-link-answers-undone-move = Seu amigo respondeu à jogada que você voltou, então ela continua valendo.
friend-link-has-own-moves = Esse link tem jogadas do seu lado que não foram feitas neste navegador.
friend-link-previous-game-ended = A partida anterior terminou: { $result }.
friend-link-is-rematch = Esta é a revanche.
friend-rematch-begun-already = Sua revanche já tinha começado, e aqui está ela.

friend-game-ended = Sua partida com { $name } terminou: { $result }.
friend-game-ended-unnamed = Sua partida com um amigo terminou: { $result }.
friend-news-move-not-sent = Sem conexão: sua jogada contra { $name } ainda não foi enviada.
friend-news-move-not-sent-unnamed = Sem conexão: sua jogada contra seu amigo ainda não foi enviada.
friend-news-take-back-asked = { $name } pede para voltar uma jogada.
friend-news-take-back-asked-unnamed = Seu amigo pede para voltar uma jogada.
friend-news-rematch-asked = { $name } pede revanche.
friend-news-rematch-asked-unnamed = Seu amigo pede revanche.
friend-news-your-turn = É a sua vez contra { $name }.
friend-news-your-turn-unnamed = É a sua vez contra seu amigo.
friend-news-rematch-begun = Sua revanche com { $name } começou.
friend-news-rematch-begun-unnamed = Sua revanche com seu amigo começou.
friend-news-several = { $count } partidas com amigos estão esperando por você.
friend-move-not-played = Sua jogada na coluna { $column } não foi feita: a partida mudou antes de ela chegar.

friend-result-won = você venceu
friend-result-lost = você perdeu
friend-result-draw = deu empate
