command-today = Veja o que está aberto e à sua espera hoje
button-today = Hoje
today-no-hero = 👤 Crie um personagem: basta um clique
today-all-done = Nada à sua espera. Aproveite.
today-turns = Um novo dia começa { $when }.
today-mail = 📬 Mensagens não lidas
today-bounty = 🎯 Uma caçada espera em qualquer cidade
today-bounty-taken = { $left ->
        [0] 🎯 A caçada está paga
       *[other] 🎯 Caçada: { $monster } ×{ $left }
    }
notice-descent-open = 🕯️ **A Descida** está aberta: uma masmorra nova a cada dia, a mesma para o servidor inteiro. `/today` tem o resto do jogo do dia.
notice-paths-open = ⭐ Agora você pode escolher um **caminho** entre suas habilidades. Ele muda seu jeito de lutar.
